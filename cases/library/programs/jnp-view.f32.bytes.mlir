// input x: ordinary
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x2xf32>) -> (tensor<3x8xui8> {jax.result_info = "result[0]"}, tensor<3x4xi16> {jax.result_info = "result[1]"}, tensor<3x2xui32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.bitcast_convert %arg0 : (tensor<3x2xf32>) -> tensor<3x2x4xui8>
    %1 = stablehlo.reshape %0 : (tensor<3x2x4xui8>) -> tensor<3x8xui8>
    %2 = stablehlo.bitcast_convert %arg0 : (tensor<3x2xf32>) -> tensor<3x2x2xi16>
    %3 = stablehlo.reshape %2 : (tensor<3x2x2xi16>) -> tensor<3x4xi16>
    %4 = stablehlo.bitcast_convert %arg0 : (tensor<3x2xf32>) -> tensor<3x2xui32>
    return %1, %3, %4 : tensor<3x8xui8>, tensor<3x4xi16>, tensor<3x2xui32>
  }
}
