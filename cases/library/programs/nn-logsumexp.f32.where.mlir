// input x: normal 0 1
// input kept: whole 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<9x3xf32>, %arg1: tensor<9x3xi1>) -> (tensor<9xf32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = call @_where(%arg1, %arg0, %c) : (tensor<9x3xi1>, tensor<9x3xf32>, tensor<i32>) -> tensor<9x3xf32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = call @_where_0(%arg1, %0, %cst) : (tensor<9x3xi1>, tensor<9x3xf32>, tensor<f32>) -> tensor<9x3xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst_0) applies stablehlo.maximum across dimensions = [1] : (tensor<9x3xf32>, tensor<f32>) -> tensor<9xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<9xf32>
    %4 = stablehlo.maximum %3, %2 : tensor<9xf32>
    %5 = stablehlo.is_finite %4 : (tensor<9xf32>) -> tensor<9xi1>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<9xf32>
    %7 = stablehlo.select %5, %4, %6 : tensor<9xi1>, tensor<9xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0] : (tensor<9xf32>) -> tensor<9x1xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1] : (tensor<9x1xf32>) -> tensor<9x3xf32>
    %10 = stablehlo.subtract %0, %9 : tensor<9x3xf32>
    %11 = stablehlo.exponential %10 : tensor<9x3xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = call @_where_0(%arg1, %11, %cst_3) : (tensor<9x3xi1>, tensor<9x3xf32>, tensor<f32>) -> tensor<9x3xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = stablehlo.reduce(%12 init: %cst_4) applies stablehlo.add across dimensions = [1] : (tensor<9x3xf32>, tensor<f32>) -> tensor<9xf32>
    %14 = stablehlo.sign %13 : tensor<9xf32>
    %15 = stablehlo.abs %13 : tensor<9xf32>
    %16 = stablehlo.log %15 : tensor<9xf32>
    %17 = stablehlo.add %16, %7 : tensor<9xf32>
    return %17 : tensor<9xf32>
  }
  func.func private @_where(%arg0: tensor<9x3xi1>, %arg1: tensor<9x3xf32>, %arg2: tensor<i32>) -> tensor<9x3xf32> {
    %0 = stablehlo.convert %arg2 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<9x3xf32>
    %2 = stablehlo.select %arg0, %arg1, %1 : tensor<9x3xi1>, tensor<9x3xf32>
    return %2 : tensor<9x3xf32>
  }
  func.func private @_where_0(%arg0: tensor<9x3xi1>, %arg1: tensor<9x3xf32>, %arg2: tensor<f32>) -> tensor<9x3xf32> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<9x3xf32>
    %1 = stablehlo.select %arg0, %arg1, %0 : tensor<9x3xi1>, tensor<9x3xf32>
    return %1 : tensor<9x3xf32>
  }
}
