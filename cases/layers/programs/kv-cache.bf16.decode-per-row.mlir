// input cache.k: normal 0 1
// input cache.v: normal 0 1
// input q: normal 0 1
// input new.k: normal 0 1
// input new.v: normal 0 1
// input start: whole 0 12
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x13x2x8xbf16> {tf.aliasing_output = 1 : i32}, %arg1: tensor<3x13x2x8xbf16> {tf.aliasing_output = 2 : i32}, %arg2: tensor<3x1x4x8xbf16>, %arg3: tensor<3x1x2x8xbf16>, %arg4: tensor<3x1x2x8xbf16>, %arg5: tensor<3xi32>) -> (tensor<3x1x4x8xbf16> {jax.result_info = "result[0]"}, tensor<3x13x2x8xbf16> {jax.result_info = "result[1]['k']"}, tensor<3x13x2x8xbf16> {jax.result_info = "result[1]['v']"}) {
    %0 = stablehlo.iota dim = 0 : tensor<3xi32>
    %1 = stablehlo.reshape %arg3 : (tensor<3x1x2x8xbf16>) -> tensor<3x2x8xbf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %3 = stablehlo.compare LT, %0, %2, SIGNED : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
    %c_0 = stablehlo.constant dense<3> : tensor<i32>
    %4 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %5 = stablehlo.add %0, %4 : tensor<3xi32>
    %6 = stablehlo.select %3, %5, %0 : tensor<3xi1>, tensor<3xi32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %7 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %8 = stablehlo.compare LT, %arg5, %7, SIGNED : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
    %c_2 = stablehlo.constant dense<13> : tensor<i32>
    %9 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %10 = stablehlo.add %arg5, %9 : tensor<3xi32>
    %11 = stablehlo.select %8, %10, %arg5 : tensor<3xi1>, tensor<3xi32>
    %12 = stablehlo.broadcast_in_dim %6, dims = [0] : (tensor<3xi32>) -> tensor<3x1xi32>
    %13 = stablehlo.broadcast_in_dim %11, dims = [0] : (tensor<3xi32>) -> tensor<3x1xi32>
    %14 = stablehlo.concatenate %12, %13, dim = 1 : (tensor<3x1xi32>, tensor<3x1xi32>) -> tensor<3x2xi32>
    %15 = "stablehlo.scatter"(%arg0, %14, %1) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg6: tensor<bf16>, %arg7: tensor<bf16>):
      stablehlo.return %arg7 : tensor<bf16>
    }) : (tensor<3x13x2x8xbf16>, tensor<3x2xi32>, tensor<3x2x8xbf16>) -> tensor<3x13x2x8xbf16>
    %16 = stablehlo.reshape %arg4 : (tensor<3x1x2x8xbf16>) -> tensor<3x2x8xbf16>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %17 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %18 = stablehlo.compare LT, %0, %17, SIGNED : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
    %c_4 = stablehlo.constant dense<3> : tensor<i32>
    %19 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %20 = stablehlo.add %0, %19 : tensor<3xi32>
    %21 = stablehlo.select %18, %20, %0 : tensor<3xi1>, tensor<3xi32>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %22 = stablehlo.broadcast_in_dim %c_5, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %23 = stablehlo.compare LT, %arg5, %22, SIGNED : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
    %c_6 = stablehlo.constant dense<13> : tensor<i32>
    %24 = stablehlo.broadcast_in_dim %c_6, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %25 = stablehlo.add %arg5, %24 : tensor<3xi32>
    %26 = stablehlo.select %23, %25, %arg5 : tensor<3xi1>, tensor<3xi32>
    %27 = stablehlo.broadcast_in_dim %21, dims = [0] : (tensor<3xi32>) -> tensor<3x1xi32>
    %28 = stablehlo.broadcast_in_dim %26, dims = [0] : (tensor<3xi32>) -> tensor<3x1xi32>
    %29 = stablehlo.concatenate %27, %28, dim = 1 : (tensor<3x1xi32>, tensor<3x1xi32>) -> tensor<3x2xi32>
    %30 = "stablehlo.scatter"(%arg1, %29, %16) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg6: tensor<bf16>, %arg7: tensor<bf16>):
      stablehlo.return %arg7 : tensor<bf16>
    }) : (tensor<3x13x2x8xbf16>, tensor<3x2xi32>, tensor<3x2x8xbf16>) -> tensor<3x13x2x8xbf16>
    %31 = stablehlo.iota dim = 0 : tensor<13xi32>
    %32 = stablehlo.broadcast_in_dim %arg5, dims = [0] : (tensor<3xi32>) -> tensor<3x1x1x1x1xi32>
    %33 = stablehlo.broadcast_in_dim %31, dims = [4] : (tensor<13xi32>) -> tensor<1x1x1x1x13xi32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x13xi32>) -> tensor<3x1x1x1x13xi32>
    %35 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2, 3, 4] : (tensor<3x1x1x1x1xi32>) -> tensor<3x1x1x1x13xi32>
    %36 = stablehlo.compare LE, %34, %35, SIGNED : (tensor<3x1x1x1x13xi32>, tensor<3x1x1x1x13xi32>) -> tensor<3x1x1x1x13xi1>
    %37 = stablehlo.reshape %arg2 : (tensor<3x1x4x8xbf16>) -> tensor<3x1x2x2x8xbf16>
    %38 = stablehlo.dot_general %15, %37, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [4], precision = [DEFAULT, DEFAULT] : (tensor<3x13x2x8xbf16>, tensor<3x1x2x2x8xbf16>) -> tensor<3x2x13x1x2xf32>
    %39 = stablehlo.transpose %38, dims = [0, 1, 4, 3, 2] : (tensor<3x2x13x1x2xf32>) -> tensor<3x2x2x1x13xf32>
    %cst = stablehlo.constant dense<0.353553385> : tensor<f32>
    %40 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3x2x2x1x13xf32>
    %41 = stablehlo.multiply %39, %40 : tensor<3x2x2x1x13xf32>
    %cst_7 = stablehlo.constant dense<-1.000000e+30> : tensor<f32>
    %42 = call @_where(%36, %41, %cst_7) : (tensor<3x1x1x1x13xi1>, tensor<3x2x2x1x13xf32>, tensor<f32>) -> tensor<3x2x2x1x13xf32>
    %cst_8 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %43 = stablehlo.reduce(%42 init: %cst_8) applies stablehlo.maximum across dimensions = [4] : (tensor<3x2x2x1x13xf32>, tensor<f32>) -> tensor<3x2x2x1xf32>
    %cst_9 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %44 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<3x2x2x1xf32>
    %45 = stablehlo.maximum %44, %43 : tensor<3x2x2x1xf32>
    %46 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<3x2x2x1xf32>) -> tensor<3x2x2x1x1xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3, 4] : (tensor<3x2x2x1x1xf32>) -> tensor<3x2x2x1x13xf32>
    %48 = stablehlo.subtract %42, %47 : tensor<3x2x2x1x13xf32>
    %49 = stablehlo.exponential %48 : tensor<3x2x2x1x13xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %50 = stablehlo.reduce(%49 init: %cst_10) applies stablehlo.add across dimensions = [4] : (tensor<3x2x2x1x13xf32>, tensor<f32>) -> tensor<3x2x2x1xf32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3] : (tensor<3x2x2x1xf32>) -> tensor<3x2x2x1x1xf32>
    %52 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3, 4] : (tensor<3x2x2x1x1xf32>) -> tensor<3x2x2x1x13xf32>
    %53 = stablehlo.divide %49, %52 : tensor<3x2x2x1x13xf32>
    %54 = stablehlo.convert %53 : (tensor<3x2x2x1x13xf32>) -> tensor<3x2x2x1x13xbf16>
    %55 = stablehlo.dot_general %30, %54, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<3x13x2x8xbf16>, tensor<3x2x2x1x13xbf16>) -> tensor<3x2x8x2x1xbf16>
    %56 = stablehlo.transpose %55, dims = [0, 4, 1, 3, 2] : (tensor<3x2x8x2x1xbf16>) -> tensor<3x1x2x2x8xbf16>
    %57 = stablehlo.reshape %56 : (tensor<3x1x2x2x8xbf16>) -> tensor<3x1x4x8xbf16>
    return %57, %15, %30 : tensor<3x1x4x8xbf16>, tensor<3x13x2x8xbf16>, tensor<3x13x2x8xbf16>
  }
  func.func private @_where(%arg0: tensor<3x1x1x1x13xi1>, %arg1: tensor<3x2x2x1x13xf32>, %arg2: tensor<f32>) -> tensor<3x2x2x1x13xf32> {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1, 2, 3, 4] : (tensor<3x1x1x1x13xi1>) -> tensor<3x2x2x1x13xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<3x2x2x1x13xf32>
    %3 = stablehlo.select %1, %arg1, %2 : tensor<3x2x2x1x13xi1>, tensor<3x2x2x1x13xf32>
    return %3 : tensor<3x2x2x1x13xf32>
  }
}
