// input cache.k: normal 0 1
// input cache.v: normal 0 1
// input q: normal 0 1
// input new.k: normal 0 1
// input new.v: normal 0 1
// input start: in-turn 4 12
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x13x2x8xf32> {tf.aliasing_output = 1 : i32}, %arg1: tensor<3x13x2x8xf32> {tf.aliasing_output = 2 : i32}, %arg2: tensor<3x1x4x8xf32>, %arg3: tensor<3x1x2x8xf32>, %arg4: tensor<3x1x2x8xf32>, %arg5: tensor<i32>) -> (tensor<3x1x4x8xf32> {jax.result_info = "result[0]"}, tensor<3x13x2x8xf32> {jax.result_info = "result[1]['k']"}, tensor<3x13x2x8xf32> {jax.result_info = "result[1]['v']"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.compare LT, %arg5, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_0 = stablehlo.constant dense<13> : tensor<i32>
    %1 = stablehlo.add %arg5, %c_0 : tensor<i32>
    %2 = stablehlo.select %0, %1, %arg5 : tensor<i1>, tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %3 = stablehlo.dynamic_update_slice %arg0, %arg3, %c_1, %2, %c_2, %c_3 : (tensor<3x13x2x8xf32>, tensor<3x1x2x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x13x2x8xf32>
    %c_4 = stablehlo.constant dense<0> : tensor<i32>
    %4 = stablehlo.compare LT, %arg5, %c_4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_5 = stablehlo.constant dense<13> : tensor<i32>
    %5 = stablehlo.add %arg5, %c_5 : tensor<i32>
    %6 = stablehlo.select %4, %5, %arg5 : tensor<i1>, tensor<i32>
    %c_6 = stablehlo.constant dense<0> : tensor<i32>
    %c_7 = stablehlo.constant dense<0> : tensor<i32>
    %c_8 = stablehlo.constant dense<0> : tensor<i32>
    %7 = stablehlo.dynamic_update_slice %arg1, %arg4, %c_6, %6, %c_7, %c_8 : (tensor<3x13x2x8xf32>, tensor<3x1x2x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x13x2x8xf32>
    %8 = stablehlo.iota dim = 0 : tensor<1xi32>
    %9 = stablehlo.broadcast_in_dim %arg5, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %10 = stablehlo.add %9, %8 : tensor<1xi32>
    %11 = stablehlo.iota dim = 0 : tensor<13xi32>
    %12 = stablehlo.broadcast_in_dim %10, dims = [0] : (tensor<1xi32>) -> tensor<1x1xi32>
    %13 = stablehlo.broadcast_in_dim %11, dims = [1] : (tensor<13xi32>) -> tensor<1x13xi32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x13xi32>
    %15 = stablehlo.compare LE, %13, %14, SIGNED : (tensor<1x13xi32>, tensor<1x13xi32>) -> tensor<1x13xi1>
    %16 = stablehlo.reshape %arg2 : (tensor<3x1x4x8xf32>) -> tensor<3x1x2x2x8xf32>
    %17 = stablehlo.dot_general %3, %16, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [4], precision = [DEFAULT, DEFAULT] : (tensor<3x13x2x8xf32>, tensor<3x1x2x2x8xf32>) -> tensor<3x2x13x1x2xf32>
    %18 = stablehlo.transpose %17, dims = [0, 1, 4, 3, 2] : (tensor<3x2x13x1x2xf32>) -> tensor<3x2x2x1x13xf32>
    %cst = stablehlo.constant dense<0.353553385> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3x2x2x1x13xf32>
    %20 = stablehlo.multiply %18, %19 : tensor<3x2x2x1x13xf32>
    %cst_9 = stablehlo.constant dense<-1.000000e+30> : tensor<f32>
    %21 = call @_where(%15, %20, %cst_9) : (tensor<1x13xi1>, tensor<3x2x2x1x13xf32>, tensor<f32>) -> tensor<3x2x2x1x13xf32>
    %cst_10 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %22 = stablehlo.reduce(%21 init: %cst_10) applies stablehlo.maximum across dimensions = [4] : (tensor<3x2x2x1x13xf32>, tensor<f32>) -> tensor<3x2x2x1xf32>
    %cst_11 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<3x2x2x1xf32>
    %24 = stablehlo.maximum %23, %22 : tensor<3x2x2x1xf32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0, 1, 2, 3] : (tensor<3x2x2x1xf32>) -> tensor<3x2x2x1x1xf32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [0, 1, 2, 3, 4] : (tensor<3x2x2x1x1xf32>) -> tensor<3x2x2x1x13xf32>
    %27 = stablehlo.subtract %21, %26 : tensor<3x2x2x1x13xf32>
    %28 = stablehlo.exponential %27 : tensor<3x2x2x1x13xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %29 = stablehlo.reduce(%28 init: %cst_12) applies stablehlo.add across dimensions = [4] : (tensor<3x2x2x1x13xf32>, tensor<f32>) -> tensor<3x2x2x1xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [0, 1, 2, 3] : (tensor<3x2x2x1xf32>) -> tensor<3x2x2x1x1xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [0, 1, 2, 3, 4] : (tensor<3x2x2x1x1xf32>) -> tensor<3x2x2x1x13xf32>
    %32 = stablehlo.divide %28, %31 : tensor<3x2x2x1x13xf32>
    %33 = stablehlo.dot_general %7, %32, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<3x13x2x8xf32>, tensor<3x2x2x1x13xf32>) -> tensor<3x2x8x2x1xf32>
    %34 = stablehlo.transpose %33, dims = [0, 4, 1, 3, 2] : (tensor<3x2x8x2x1xf32>) -> tensor<3x1x2x2x8xf32>
    %35 = stablehlo.reshape %34 : (tensor<3x1x2x2x8xf32>) -> tensor<3x1x4x8xf32>
    return %35, %3, %7 : tensor<3x1x4x8xf32>, tensor<3x13x2x8xf32>, tensor<3x13x2x8xf32>
  }
  func.func private @_where(%arg0: tensor<1x13xi1>, %arg1: tensor<3x2x2x1x13xf32>, %arg2: tensor<f32>) -> tensor<3x2x2x1x13xf32> {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [3, 4] : (tensor<1x13xi1>) -> tensor<3x2x2x1x13xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<3x2x2x1x13xf32>
    %3 = stablehlo.select %1, %arg1, %2 : tensor<3x2x2x1x13xi1>, tensor<3x2x2x1x13xf32>
    return %3 : tensor<3x2x2x1x13xf32>
  }
}
