// input cache.k: normal 0 1
// input cache.v: normal 0 1
// input q: normal 0 1
// input new.k: normal 0 1
// input new.v: normal 0 1
// input start: in-turn 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x13x2x8xf32>, %arg1: tensor<3x13x2x8xf32>, %arg2: tensor<3x4x4x8xf32>, %arg3: tensor<3x4x2x8xf32>, %arg4: tensor<3x4x2x8xf32>, %arg5: tensor<i32>) -> (tensor<4x3x1x4x8xf32> {jax.result_info = "result[0]"}, tensor<3x13x2x8xf32> {jax.result_info = "result[1]['k']"}, tensor<3x13x2x8xf32> {jax.result_info = "result[1]['v']"}) {
    %0 = stablehlo.iota dim = 0 : tensor<4xi32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<4x3x1x4x8xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %2:9 = stablehlo.while(%iterArg = %0, %iterArg_0 = %arg2, %iterArg_1 = %arg3, %iterArg_2 = %arg4, %iterArg_3 = %arg5, %iterArg_4 = %c, %iterArg_5 = %arg0, %iterArg_6 = %arg1, %iterArg_7 = %1) : tensor<4xi32>, tensor<3x4x4x8xf32>, tensor<3x4x2x8xf32>, tensor<3x4x2x8xf32>, tensor<i32>, tensor<i32>, tensor<3x13x2x8xf32>, tensor<3x13x2x8xf32>, tensor<4x3x1x4x8xf32>
    cond {
      %c_8 = stablehlo.constant dense<4> : tensor<i32>
      %3 = stablehlo.compare LT, %iterArg_4, %c_8, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %3 : tensor<i1>
    } do {
      %3 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_4) : (tensor<4xi32>, tensor<i32>) -> tensor<i32>
      %4:3 = func.call @closed_call(%iterArg_0, %iterArg_1, %iterArg_2, %iterArg_3, %iterArg_5, %iterArg_6, %3) : (tensor<3x4x4x8xf32>, tensor<3x4x2x8xf32>, tensor<3x4x2x8xf32>, tensor<i32>, tensor<3x13x2x8xf32>, tensor<3x13x2x8xf32>, tensor<i32>) -> (tensor<3x13x2x8xf32>, tensor<3x13x2x8xf32>, tensor<3x1x4x8xf32>)
      %5 = func.call @dynamic_update_index_in_dim(%iterArg_7, %4#2, %iterArg_4) : (tensor<4x3x1x4x8xf32>, tensor<3x1x4x8xf32>, tensor<i32>) -> tensor<4x3x1x4x8xf32>
      %c_8 = stablehlo.constant dense<1> : tensor<i32>
      %6 = stablehlo.add %iterArg_4, %c_8 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_0, %iterArg_1, %iterArg_2, %iterArg_3, %6, %4#0, %4#1, %5 : tensor<4xi32>, tensor<3x4x4x8xf32>, tensor<3x4x2x8xf32>, tensor<3x4x2x8xf32>, tensor<i32>, tensor<i32>, tensor<3x13x2x8xf32>, tensor<3x13x2x8xf32>, tensor<4x3x1x4x8xf32>
    }
    return %2#8, %2#6, %2#7 : tensor<4x3x1x4x8xf32>, tensor<3x13x2x8xf32>, tensor<3x13x2x8xf32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4xi32>, %arg1: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.dynamic_slice %arg0, %arg1, sizes = [1] : (tensor<4xi32>, tensor<i32>) -> tensor<1xi32>
    %1 = stablehlo.reshape %0 : (tensor<1xi32>) -> tensor<i32>
    return %1 : tensor<i32>
  }
  func.func private @closed_call(%arg0: tensor<3x4x4x8xf32>, %arg1: tensor<3x4x2x8xf32>, %arg2: tensor<3x4x2x8xf32>, %arg3: tensor<i32>, %arg4: tensor<3x13x2x8xf32>, %arg5: tensor<3x13x2x8xf32>, %arg6: tensor<i32>) -> (tensor<3x13x2x8xf32>, tensor<3x13x2x8xf32>, tensor<3x1x4x8xf32>) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.compare LT, %arg6, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_0 = stablehlo.constant dense<4> : tensor<i32>
    %1 = stablehlo.add %arg6, %c_0 : tensor<i32>
    %2 = stablehlo.select %0, %1, %arg6 : tensor<i1>, tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %3 = stablehlo.dynamic_slice %arg0, %c_1, %2, %c_2, %c_3, sizes = [3, 1, 4, 8] : (tensor<3x4x4x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x1x4x8xf32>
    %c_4 = stablehlo.constant dense<0> : tensor<i32>
    %4 = stablehlo.compare LT, %arg6, %c_4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_5 = stablehlo.constant dense<4> : tensor<i32>
    %5 = stablehlo.add %arg6, %c_5 : tensor<i32>
    %6 = stablehlo.select %4, %5, %arg6 : tensor<i1>, tensor<i32>
    %c_6 = stablehlo.constant dense<0> : tensor<i32>
    %c_7 = stablehlo.constant dense<0> : tensor<i32>
    %c_8 = stablehlo.constant dense<0> : tensor<i32>
    %7 = stablehlo.dynamic_slice %arg1, %c_6, %6, %c_7, %c_8, sizes = [3, 1, 2, 8] : (tensor<3x4x2x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x1x2x8xf32>
    %c_9 = stablehlo.constant dense<0> : tensor<i32>
    %8 = stablehlo.compare LT, %arg6, %c_9, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_10 = stablehlo.constant dense<4> : tensor<i32>
    %9 = stablehlo.add %arg6, %c_10 : tensor<i32>
    %10 = stablehlo.select %8, %9, %arg6 : tensor<i1>, tensor<i32>
    %c_11 = stablehlo.constant dense<0> : tensor<i32>
    %c_12 = stablehlo.constant dense<0> : tensor<i32>
    %c_13 = stablehlo.constant dense<0> : tensor<i32>
    %11 = stablehlo.dynamic_slice %arg2, %c_11, %10, %c_12, %c_13, sizes = [3, 1, 2, 8] : (tensor<3x4x2x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x1x2x8xf32>
    %12 = stablehlo.add %arg3, %arg6 : tensor<i32>
    %c_14 = stablehlo.constant dense<0> : tensor<i32>
    %13 = stablehlo.compare LT, %12, %c_14, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_15 = stablehlo.constant dense<13> : tensor<i32>
    %14 = stablehlo.add %12, %c_15 : tensor<i32>
    %15 = stablehlo.select %13, %14, %12 : tensor<i1>, tensor<i32>
    %c_16 = stablehlo.constant dense<0> : tensor<i32>
    %c_17 = stablehlo.constant dense<0> : tensor<i32>
    %c_18 = stablehlo.constant dense<0> : tensor<i32>
    %16 = stablehlo.dynamic_update_slice %arg4, %7, %c_16, %15, %c_17, %c_18 : (tensor<3x13x2x8xf32>, tensor<3x1x2x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x13x2x8xf32>
    %c_19 = stablehlo.constant dense<0> : tensor<i32>
    %17 = stablehlo.compare LT, %12, %c_19, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_20 = stablehlo.constant dense<13> : tensor<i32>
    %18 = stablehlo.add %12, %c_20 : tensor<i32>
    %19 = stablehlo.select %17, %18, %12 : tensor<i1>, tensor<i32>
    %c_21 = stablehlo.constant dense<0> : tensor<i32>
    %c_22 = stablehlo.constant dense<0> : tensor<i32>
    %c_23 = stablehlo.constant dense<0> : tensor<i32>
    %20 = stablehlo.dynamic_update_slice %arg5, %11, %c_21, %19, %c_22, %c_23 : (tensor<3x13x2x8xf32>, tensor<3x1x2x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x13x2x8xf32>
    %21 = stablehlo.iota dim = 0 : tensor<1xi32>
    %22 = stablehlo.broadcast_in_dim %12, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %23 = stablehlo.add %22, %21 : tensor<1xi32>
    %24 = stablehlo.iota dim = 0 : tensor<13xi32>
    %25 = stablehlo.broadcast_in_dim %23, dims = [0] : (tensor<1xi32>) -> tensor<1x1xi32>
    %26 = stablehlo.broadcast_in_dim %24, dims = [1] : (tensor<13xi32>) -> tensor<1x13xi32>
    %27 = stablehlo.broadcast_in_dim %25, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x13xi32>
    %28 = stablehlo.compare LE, %26, %27, SIGNED : (tensor<1x13xi32>, tensor<1x13xi32>) -> tensor<1x13xi1>
    %29 = stablehlo.reshape %3 : (tensor<3x1x4x8xf32>) -> tensor<3x1x2x2x8xf32>
    %30 = stablehlo.dot_general %16, %29, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [4], precision = [DEFAULT, DEFAULT] : (tensor<3x13x2x8xf32>, tensor<3x1x2x2x8xf32>) -> tensor<3x2x13x1x2xf32>
    %31 = stablehlo.transpose %30, dims = [0, 1, 4, 3, 2] : (tensor<3x2x13x1x2xf32>) -> tensor<3x2x2x1x13xf32>
    %cst = stablehlo.constant dense<0.353553385> : tensor<f32>
    %32 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3x2x2x1x13xf32>
    %33 = stablehlo.multiply %31, %32 : tensor<3x2x2x1x13xf32>
    %cst_24 = stablehlo.constant dense<-1.000000e+30> : tensor<f32>
    %34 = call @_where(%28, %33, %cst_24) : (tensor<1x13xi1>, tensor<3x2x2x1x13xf32>, tensor<f32>) -> tensor<3x2x2x1x13xf32>
    %cst_25 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %35 = stablehlo.reduce(%34 init: %cst_25) applies stablehlo.maximum across dimensions = [4] : (tensor<3x2x2x1x13xf32>, tensor<f32>) -> tensor<3x2x2x1xf32>
    %cst_26 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %36 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<3x2x2x1xf32>
    %37 = stablehlo.maximum %36, %35 : tensor<3x2x2x1xf32>
    %38 = stablehlo.broadcast_in_dim %37, dims = [0, 1, 2, 3] : (tensor<3x2x2x1xf32>) -> tensor<3x2x2x1x1xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [0, 1, 2, 3, 4] : (tensor<3x2x2x1x1xf32>) -> tensor<3x2x2x1x13xf32>
    %40 = stablehlo.subtract %34, %39 : tensor<3x2x2x1x13xf32>
    %41 = stablehlo.exponential %40 : tensor<3x2x2x1x13xf32>
    %cst_27 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %42 = stablehlo.reduce(%41 init: %cst_27) applies stablehlo.add across dimensions = [4] : (tensor<3x2x2x1x13xf32>, tensor<f32>) -> tensor<3x2x2x1xf32>
    %43 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2, 3] : (tensor<3x2x2x1xf32>) -> tensor<3x2x2x1x1xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [0, 1, 2, 3, 4] : (tensor<3x2x2x1x1xf32>) -> tensor<3x2x2x1x13xf32>
    %45 = stablehlo.divide %41, %44 : tensor<3x2x2x1x13xf32>
    %46 = stablehlo.dot_general %20, %45, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<3x13x2x8xf32>, tensor<3x2x2x1x13xf32>) -> tensor<3x2x8x2x1xf32>
    %47 = stablehlo.transpose %46, dims = [0, 4, 1, 3, 2] : (tensor<3x2x8x2x1xf32>) -> tensor<3x1x2x2x8xf32>
    %48 = stablehlo.reshape %47 : (tensor<3x1x2x2x8xf32>) -> tensor<3x1x4x8xf32>
    return %16, %20, %48 : tensor<3x13x2x8xf32>, tensor<3x13x2x8xf32>, tensor<3x1x4x8xf32>
  }
  func.func private @_where(%arg0: tensor<1x13xi1>, %arg1: tensor<3x2x2x1x13xf32>, %arg2: tensor<f32>) -> tensor<3x2x2x1x13xf32> {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [3, 4] : (tensor<1x13xi1>) -> tensor<3x2x2x1x13xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<3x2x2x1x13xf32>
    %3 = stablehlo.select %1, %arg1, %2 : tensor<3x2x2x1x13xi1>, tensor<3x2x2x1x13xf32>
    return %3 : tensor<3x2x2x1x13xf32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<4x3x1x4x8xf32>, %arg1: tensor<3x1x4x8xf32>, %arg2: tensor<i32>) -> tensor<4x3x1x4x8xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4] : (tensor<3x1x4x8xf32>) -> tensor<1x3x1x4x8xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2 : (tensor<4x3x1x4x8xf32>, tensor<1x3x1x4x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x3x1x4x8xf32>
    return %1 : tensor<4x3x1x4x8xf32>
  }
}
