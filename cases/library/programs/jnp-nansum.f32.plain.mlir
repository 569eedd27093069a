// input x: holed 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<7x4xf32>) -> (tensor<7xf32> {jax.result_info = "result[0]"}, tensor<7xf32> {jax.result_info = "result[1]"}, tensor<4xf32> {jax.result_info = "result[2]"}) {
    %0 = call @nansum(%arg0) : (tensor<7x4xf32>) -> tensor<7xf32>
    %1 = call @nanprod(%arg0) : (tensor<7x4xf32>) -> tensor<7xf32>
    %2 = call @nanmean(%arg0) : (tensor<7x4xf32>) -> tensor<4xf32>
    return %0, %1, %2 : tensor<7xf32>, tensor<7xf32>, tensor<4xf32>
  }
  func.func private @nansum(%arg0: tensor<7x4xf32>) -> tensor<7xf32> {
    %0 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<7x4xf32>, tensor<7x4xf32>) -> tensor<7x4xi1>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = call @_where(%0, %cst, %arg0) : (tensor<7x4xi1>, tensor<f32>, tensor<7x4xf32>) -> tensor<7x4xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<7x4xf32>, tensor<f32>) -> tensor<7xf32>
    return %2 : tensor<7xf32>
  }
  func.func private @_where(%arg0: tensor<7x4xi1>, %arg1: tensor<f32>, %arg2: tensor<7x4xf32>) -> tensor<7x4xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<7x4xf32>
    %1 = stablehlo.select %arg0, %0, %arg2 : tensor<7x4xi1>, tensor<7x4xf32>
    return %1 : tensor<7x4xf32>
  }
  func.func private @nanprod(%arg0: tensor<7x4xf32>) -> tensor<7xf32> {
    %0 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<7x4xf32>, tensor<7x4xf32>) -> tensor<7x4xi1>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %1 = call @_where(%0, %cst, %arg0) : (tensor<7x4xi1>, tensor<f32>, tensor<7x4xf32>) -> tensor<7x4xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst_0) applies stablehlo.multiply across dimensions = [1] : (tensor<7x4xf32>, tensor<f32>) -> tensor<7xf32>
    return %2 : tensor<7xf32>
  }
  func.func private @nanmean(%arg0: tensor<7x4xf32>) -> tensor<4xf32> {
    %0 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<7x4xf32>, tensor<7x4xf32>) -> tensor<7x4xi1>
    %1 = stablehlo.not %0 : tensor<7x4xi1>
    %2 = stablehlo.convert %1 : (tensor<7x4xi1>) -> tensor<7x4xi32>
    %3 = stablehlo.convert %2 : (tensor<7x4xi32>) -> tensor<7x4xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%3 init: %cst) applies stablehlo.add across dimensions = [0] : (tensor<7x4xf32>, tensor<f32>) -> tensor<4xf32>
    %5 = call @nansum_0(%arg0) : (tensor<7x4xf32>) -> tensor<4xf32>
    %6 = stablehlo.divide %5, %4 : tensor<4xf32>
    return %6 : tensor<4xf32>
  }
  func.func private @nansum_0(%arg0: tensor<7x4xf32>) -> tensor<4xf32> {
    %0 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<7x4xf32>, tensor<7x4xf32>) -> tensor<7x4xi1>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = call @_where(%0, %cst, %arg0) : (tensor<7x4xi1>, tensor<f32>, tensor<7x4xf32>) -> tensor<7x4xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst_0) applies stablehlo.add across dimensions = [0] : (tensor<7x4xf32>, tensor<f32>) -> tensor<4xf32>
    return %2 : tensor<4xf32>
  }
}
